with entries as (
    select * from {{ ref('int_entries') }}
),

pairs as (
    select twins.entry_id, models.entry_id as baseline_entry_id, null::varchar as differs_in
    from entries as twins
    inner join entries as models using (sample_id)
    where twins.kind = 'twin' and twins.is_listed and models.kind = 'reference'
        and (models.evidence = twins.evidence or models.is_survey_model)

    union all

    select twins.entry_id, plain.entry_id, pairings.differs_in
    from {{ ref('int_pairings') }} as pairings
    inner join entries as twins using (sample_id, run_id)
    inner join entries as plain on pairings.sample_id = plain.sample_id and pairings.baseline_run_id = plain.run_id
    where pairings.differs_in is not null
),

-- Both scores of a resample come from the same draw of the same waves.
differences as (
    select
        pairs.*,
        ours.* exclude (entry_id, value, statistic),
        'difference' as statistic,
        if(ours.n = theirs.n, ours.value - theirs.value, null) as value
    from pairs
    inner join {{ ref('int_scores') }} as ours using (entry_id)
    inner join {{ ref('int_scores') }} as theirs
        on pairs.baseline_entry_id = theirs.entry_id and ours.metric = theirs.metric and ours.resample = theirs.resample
),

estimates as (
    {{ summarize('differences', ['entry_id', 'baseline_entry_id', 'differs_in', 'metric']) }}
)

select
    twins.cohort_id,
    twins.sample_id,
    twins.run_id,
    twins.contender,
    twins.evidence,
    baselines.contender as baseline,
    baselines.kind as baseline_kind,
    baselines.run_id as baseline_run_id,
    estimates.* exclude (entry_id, baseline_entry_id),
    case
        when ci_low is null then null
        when 0 between ci_low and ci_high then 'unclear'
        when (estimate > 0) = ({{ is_higher_better('metric') }}) then 'better'
        else 'worse'
    end as verdict
from estimates
inner join entries as twins using (entry_id)
inner join entries as baselines on estimates.baseline_entry_id = baselines.entry_id
order by twins.entry_id, baselines.entry_id, metric
