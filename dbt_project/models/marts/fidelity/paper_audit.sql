with figures as (
    select * from {{ ref('published_figures') }} inner join {{ ref('published_figure_notes') }} using (note)
),

humans as (
    select * from {{ ref('population_figures') }} where run_id is null
),

twins as (
    select run_id, metric, survey, attribute, estimate, ci_low, ci_high, n, reason, null::double as base_rate
    from {{ ref('population_figures') }}
    where source = 'twin'

    union all

    select run_id, metric, null, null, estimate, ci_low, ci_high, n, reason, base_rate
    from {{ ref('leaderboard') }}

    union all

    select run_id, level || '_' || metric, null, attribute, estimate, ci_low, ci_high, n, reason, null
    from {{ ref('human_agent_correlations') }}
)

select
    cohorts.cohort_id,
    cohorts.cohort,
    runs.run_id,
    runs.arm,
    runs.evidence,
    figures.figure_id,
    figures.source,
    figures.section,
    figures.label,
    figures.subject,
    figures.architecture,
    figures.evolution,
    figures.unit,
    figures.published is not null as is_printed,
    figures.published,
    figures.published_error,
    humans.estimate as recomputed,
    humans.ci_low as recomputed_ci_low,
    humans.ci_high as recomputed_ci_high,
    humans.n as recomputed_n,
    hindsight.estimate as recomputed_in_hindsight,
    round(twins.estimate * figures.scale, 6) as ours,
    round(twins.ci_low * figures.scale, 6) as ours_ci_low,
    round(twins.ci_high * figures.scale, 6) as ours_ci_high,
    twins.n as ours_n,
    round(greatest(twins.base_rate, 1 - twins.base_rate) * figures.scale, 6) as majority_accuracy,
    case
        when runs.run_id is null then 'no run has this architecture and evolution'
        when twins.run_id is null then 'the twins have no such figure'
        else twins.reason
    end as reason,
    if(is_printed, '', 'Not printed: the paper gives no number for this. ') || figures.explanation as explanation
from figures
cross join (from {{ source('raw', 'cohorts') }} semi join {{ source('raw', 'wave_blocks') }} using (cohort_id)) as cohorts
left join {{ dating_runs() }} as runs
    on cohorts.cohort_id = runs.cohort_id
    and figures.architecture = runs.architecture
    and figures.evolution = runs.evolution
    and runs.control is null
    and coalesce(runs.silenced, '') = ''
left join humans
    on cohorts.cohort_id = humans.cohort_id
    and figures.subject = 'human'
    and (figures.metric, figures.survey, figures.attribute) = (humans.metric, humans.survey, humans.attribute)
left join humans as hindsight
    on humans.cohort_id = hindsight.cohort_id
    and humans.metric = 'importance_change'
    and (humans.metric, 'hindsight', humans.attribute) = (hindsight.metric, hindsight.survey, hindsight.attribute)
left join twins
    on runs.run_id = twins.run_id
    and figures.metric = twins.metric
    and figures.survey is not distinct from twins.survey
    and figures.attribute is not distinct from twins.attribute
order by cohorts.cohort_id, figures.figure_id, runs.run_id
