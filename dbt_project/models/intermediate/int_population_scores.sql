{{ bootstrap(
    ref('int_population_observations'),
    ['cohort_id', 'run_id', 'source', 'metric', 'survey', 'attribute'],
    y='y'
) }}
