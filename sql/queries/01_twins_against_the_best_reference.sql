-- Does each run forecast decisions better than the strongest reference model with the same evidence?
select
    runs.cohort,
    runs.engine,
    contender,
    baseline as strongest_reference,
    estimate as auc_difference,
    ci_low,
    ci_high,
    verdict
from paired_differences
inner join runs using (run_id)
where metric = 'decision_auc' and baseline_kind = 'reference'
qualify row_number() over (partition by run_id order by estimate, baseline) = 1
order by runs.cohort, auc_difference desc;
