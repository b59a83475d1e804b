-- What happens to the forecasts when one thing about the plain gnwt arm changes? A lower Brier score is better.
select runs.cohort, runs.engine, contender, differs_in, metric, estimate as change, ci_low, ci_high, verdict
from paired_differences
inner join runs using (run_id)
where baseline_kind = 'twin' and metric in ('decision_auc', 'decision_brier')
order by runs.cohort, metric, change;
