sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: match_people
        description: A roster's people, in each replicate.
        config: {meta: {dagster: {asset_key: [raw, match_people]}}}
      - name: match_seating
        description: A roster's schedule, in each replicate.
        config: {meta: {dagster: {asset_key: [raw, match_seating]}}}
      - name: match_sides
        description: Each side of each simulated date of a roster.
        config: {meta: {dagster: {asset_key: [raw, match_sides]}}}
      - name: match_connections
        description: The topics on which two twins connected in a date.
        config: {meta: {dagster: {asset_key: [raw, match_connections]}}}
      - name: match_failures
        description: A roster's dates that a language model could not finish.
        config: {meta: {dagster: {asset_key: [raw, match_failures]}}}
