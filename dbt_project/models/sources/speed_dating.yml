sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: simulated_dates
        description: Each side of each simulated date.
        config: {meta: {dagster: {asset_key: [raw, simulated_dates]}}}
      - name: agent_surveys
        description: The twins' survey answers.
        config: {meta: {dagster: {asset_key: [raw, agent_surveys]}}}
      - name: preference_paths
        description: Each twin's preferences after each date.
        config: {meta: {dagster: {asset_key: [raw, preference_paths]}}}
      - name: failed_dates
        description: Dates that a language model could not finish, with the reason.
        config: {meta: {dagster: {asset_key: [raw, failed_dates]}}}
      - name: recalibrated_forecasts
        description: A language model's forecasts of decisions, rescaled on its run's other waves.
        config: {meta: {dagster: {asset_key: [raw, recalibrated_forecasts]}}}
