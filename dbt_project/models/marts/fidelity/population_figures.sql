with figures as (
    {{ summarize(ref('int_population_scores'), ['cohort_id', 'run_id', 'source', 'metric', 'survey', 'attribute']) }}
)

select figures.*, humans.estimate as human_estimate
from figures
left join (from figures where source = 'human') as humans using (run_id, metric, survey, attribute)
order by figures.cohort_id, run_id nulls first, metric, survey, attribute, figures.source
