select
    cohort_id,
    scores.sample_id,
    scores.contender,
    scores.evidence,
    runs.code_version,
    scores.metric,
    count(scores.estimate) as replicates,
    round(avg(scores.estimate), 6) as mean,
    round(stddev_samp(scores.estimate), 6) as sd,
    min(scores.estimate) as lowest,
    max(scores.estimate) as highest,
    if(replicates < 2, 'a spread needs at least two replicates with a score', null) as reason
from {{ ref('leaderboard') }} as scores
inner join {{ source('raw', 'runs') }} as runs using (cohort_id, run_id)
group by cohort_id, scores.sample_id, scores.contender, scores.evidence, runs.code_version, scores.metric
order by all
