sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: validation_answers
        description: People's ratings of their own twins, their own decisions and their Big Five scores.
        config: {meta: {dagster: {asset_key: [raw, validation_answers]}}}
