sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: interview_candidates
        description: Each candidate, with both sides' decisions.
        config: {meta: {dagster: {asset_key: [raw, interview_candidates]}}}
      - name: interview_findings
        description: What the assessor found on each criterion.
        config: {meta: {dagster: {asset_key: [raw, interview_findings]}}}
      - name: interview_dating_activity
        description: The modules of an interview's two personalities in speed dating's situation.
        config: {meta: {dagster: {asset_key: [raw, interview_dating_activity]}}}
