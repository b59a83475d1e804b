sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: cohorts
        description: One row for each cohort.
        config: {meta: {dagster: {asset_key: [raw, cohorts]}}}
      - name: runs
        description: One row for each run.
        config: {meta: {dagster: {asset_key: [raw, runs]}}}
      - name: utterances
        description: What the twins said.
        config: {meta: {dagster: {asset_key: [raw, utterances]}}}
      - name: cognitive_traces
        description: Each module in each workspace cycle.
        config: {meta: {dagster: {asset_key: [raw, cognitive_traces]}}}
      - name: thoughts
        description: Thoughts with no utterance.
        config: {meta: {dagster: {asset_key: [raw, thoughts]}}}
      - name: model_calls
        description: Each request to a language model, and each use of a stored reply.
        config: {meta: {dagster: {asset_key: [raw, model_calls]}}}
