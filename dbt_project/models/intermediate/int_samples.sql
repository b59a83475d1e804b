with examples as (
    select distinct on (sample_id) cohort_id, sample_id, run_id, baseline_run_id
    from {{ ref('int_pairings') }}
)

select examples.cohort_id, examples.sample_id, ours.wave, ours.rater_id, ours.partner_id
from examples
inner join {{ source('raw', 'simulated_dates') }} as ours using (run_id)
semi join {{ source('raw', 'simulated_dates') }} as theirs
    on examples.baseline_run_id = theirs.run_id
    and ours.rater_id = theirs.rater_id
    and ours.partner_id = theirs.partner_id
