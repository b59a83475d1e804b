sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: reference_forecasts
        description: The reference models' held-out forecasts of decisions.
        config: {meta: {dagster: {asset_key: [raw, reference_forecasts]}}}
      - name: reference_surveys
        description: The reference models' held-out forecasts of later surveys.
        config: {meta: {dagster: {asset_key: [raw, reference_surveys]}}}
      - name: wave_blocks
        description: The bootstrap block of each wave.
        config: {meta: {dagster: {asset_key: [raw, wave_blocks]}}}
      - name: resample_weights
        description: How often each block is drawn in each resample.
        config: {meta: {dagster: {asset_key: [raw, resample_weights]}}}
      - name: interval_multipliers
        description: Bootstrap standard deviations in half a 95% interval.
        config: {meta: {dagster: {asset_key: [raw, interval_multipliers]}}}
