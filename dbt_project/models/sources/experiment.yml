sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: experiment_sittings
        description: Each participant in each repeat of an experiment.
        config: {meta: {dagster: {asset_key: [raw, experiment_sittings]}}}
      - name: experiment_responses
        description: Each participant's measures.
        config: {meta: {dagster: {asset_key: [raw, experiment_responses]}}}
      - name: experiment_contrasts
        description: The effects that each experiment is about.
        config: {meta: {dagster: {asset_key: [raw, experiment_contrasts]}}}
      - name: experiment_feelings
        description: Mean emotions and mood at each moment of an experiment.
        config: {meta: {dagster: {asset_key: [raw, experiment_feelings]}}}
