sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: assessment_answers
        description: Each choice and written answer in an assessment.
        config: {meta: {dagster: {asset_key: [raw, assessment_answers]}}}
      - name: assessment_paths
        description: Each trait's estimate and confidence after each scenario.
        config: {meta: {dagster: {asset_key: [raw, assessment_paths]}}}
