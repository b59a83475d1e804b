-- By what percentage did preferences and self-views move from sign-up to the next day?
select
    runs.cohort,
    runs.engine,
    runs.arm,
    metric,
    attribute,
    any_value(estimate) filter (where source = 'human') as humans,
    any_value(estimate) filter (where source = 'twin') as twins_drawn,
    any_value(estimate) filter (where source = 'twin_expected') as twins_forecast,
    max(n) as people
from population_figures
inner join runs using (run_id)
where survey = 't2' and metric in ('importance_change', 'self_rating_change')
group by run_id, runs.cohort, runs.engine, runs.arm, metric, attribute
order by run_id, metric, attribute;
