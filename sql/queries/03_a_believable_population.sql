-- Do the twins say yes, match and rate as the humans did on the same dates?
select
    runs.cohort,
    runs.engine,
    runs.arm,
    metric,
    attribute,
    human_estimate as humans,
    estimate as twins,
    estimate - human_estimate as gap
from population_figures
inner join runs using (run_id)
where source = 'twin' and metric in ('yes_rate', 'match_rate', 'rating_mean', 'rating_sd', 'liking_correlation')
order by run_id, metric, attribute;
