sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: town_residents
        description: The town's fictional residents.
        config: {meta: {dagster: {asset_key: [raw, town_residents]}}}
      - name: town_scopes
        description: The stretches of a day that are scored.
        config: {meta: {dagster: {asset_key: [raw, town_scopes]}}}
      - name: town_ticks
        description: Each resident in each quarter hour.
        config: {meta: {dagster: {asset_key: [raw, town_ticks]}}}
      - name: town_talks
        description: Each talk in the town.
        config: {meta: {dagster: {asset_key: [raw, town_talks]}}}
      - name: town_choices
        description: Each choice that a resident made.
        config: {meta: {dagster: {asset_key: [raw, town_choices]}}}
      - name: town_relations
        description: What residents think of each other, at the start and the end.
        config: {meta: {dagster: {asset_key: [raw, town_relations]}}}
      - name: town_memos
        description: Appointments and agreed meetings.
        config: {meta: {dagster: {asset_key: [raw, town_memos]}}}
      - name: town_scores
        description: The four criteria, computed.
        config: {meta: {dagster: {asset_key: [raw, town_scores]}}}
      - name: town_ratings
        description: The four criteria, as a model judge or people rated them.
        config: {meta: {dagster: {asset_key: [raw, town_ratings]}}}
