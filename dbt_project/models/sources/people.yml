sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: participants
        description: Sign-up answers.
        config: {meta: {dagster: {asset_key: [raw, participants]}}}
      - name: seating
        description: Who met whom, and in which round.
        config: {meta: {dagster: {asset_key: [raw, seating]}}}
      - name: human_dates
        description: Each side of each real date.
        config: {meta: {dagster: {asset_key: [raw, human_dates]}}}
      - name: human_surveys
        description: Importance and self-ratings at each survey.
        config: {meta: {dagster: {asset_key: [raw, human_surveys]}}}
      - name: cleaning_log
        description: What the reader dropped, clipped, rescaled or filled.
        config: {meta: {dagster: {asset_key: [raw, cleaning_log]}}}
      - name: agent_profiles
        description: Each twin's traits and starting preferences.
        config: {meta: {dagster: {asset_key: [raw, agent_profiles]}}}
