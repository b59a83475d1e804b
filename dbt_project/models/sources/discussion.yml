sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: discussion_meetings
        description: Each meeting and its surroundings.
        config: {meta: {dagster: {asset_key: [raw, discussion_meetings]}}}
      - name: discussion_people
        description: Who takes part in each meeting.
        config: {meta: {dagster: {asset_key: [raw, discussion_people]}}}
      - name: discussion_bids
        description: Every bid for the floor.
        config: {meta: {dagster: {asset_key: [raw, discussion_bids]}}}
      - name: discussion_hearings
        description: Each line as each listener took it.
        config: {meta: {dagster: {asset_key: [raw, discussion_hearings]}}}
      - name: discussion_opinions
        description: Leanings to each option, as they change.
        config: {meta: {dagster: {asset_key: [raw, discussion_opinions]}}}
      - name: discussion_votes
        description: The ballot that ends a meeting.
        config: {meta: {dagster: {asset_key: [raw, discussion_votes]}}}
