with pooled as (
    select
        *,
        round(treated_mean * treated_n)::bigint as treated_yes,
        round(control_mean * control_n)::bigint as control_yes,
        treated_variance / treated_n as treated_error,
        control_variance / control_n as control_error,
        round(sqrt(treated_error + control_error), 12) as se,
        case when se > 0 then
            pow(se, 4) / (pow(treated_error, 2) / (treated_n - 1) + pow(control_error, 2) / (control_n - 1))
        end as df,
        if(se = 0, 0, {{ t_critical('df + 1e-6') }} * se) as margin
    from {{ ref('int_contrasts') }}
    where repeat is null
),

humans as (
    select
        run_id, rank,
        if(ours.statistic = 'mean', 'difference', ours.statistic) as scale,
        round(if(ours.statistic = 'mean', ours.value - theirs.value, ours.value), 12) as human_effect,
        ours.citation as human_source
    from pooled
    inner join {{ ref('human_results') }} as ours
        on pooled.experiment = ours.experiment and pooled.measure = ours.measure and treated = ours.condition
    left join {{ ref('human_results') }} as theirs
        on pooled.experiment = theirs.experiment and pooled.measure = theirs.measure and control = theirs.condition
    where is_published
),

ranges as (
    select
        run_id, rank, human_effect, human_source,
        coalesce(humans.scale, 'difference') as scale,
        count(*) as repeats,
        min(if(humans.scale = 'cohens_d', cohens_d, effect)) as lowest_repeat,
        max(if(humans.scale = 'cohens_d', cohens_d, effect)) as highest_repeat
    from {{ ref('int_contrasts') }}
    left join humans using (run_id, rank)
    where repeat is not null
    group by all
),

tested as (
    select
        *,
        {%- for name, side in [('ci_low', -1), ('ci_high', 1)] %}
        if(
            is_binary,
            {{ newcombe('treated_mean', 'treated_n', 'control_mean', 'control_n', side) }},
            effect + ({{ side }}) * margin
        ) as {{ name }},
        {%- endfor %}
        case
            when is_binary then {{ fisher_p_value('treated_yes', 'treated_n', 'control_yes', 'control_n') }}
            when se > 0 then {{ t_p_value('effect / se', 'df') }}
        end as p_value
    from pooled
    inner join ranges using (run_id, rank)
)

select
    run_id, bench_id, experiment, variant, title, influence, extends, rank, measure, treated, control,
    predicted_sign, effect, ci_low, ci_high, cohens_d,
    if(is_binary, 'fisher_exact', 'welch_t') as test,
    p_value,
    treated_n + control_n as n,
    repeats, scale, lowest_repeat, highest_repeat, human_effect, human_source,
    coalesce(0 not between ci_low and ci_high, false) as is_clear,
    case
        when predicted_sign is null then null
        when sign(effect) != predicted_sign then 'fails'
        when is_published_size and human_effect between lowest_repeat and highest_repeat then 'replicates'
        when is_clear then 'direction only'
        else 'fails'
    end as verdict,
    case
        when verdict = 'replicates' and not is_clear
            then 'Only because the repeats vary widely: the effect cannot be told from zero.'
        when verdict = 'replicates' and scale = 'difference' and human_effect not between ci_low and ci_high
            then 'Some repeats reach the human effect, but the interval of all of them together does not.'
        when verdict = 'replicates' or verdict is null then null
        when human_effect is null then 'There is no human figure, so this cannot be judged to replicate.'
        when not is_published_size then 'Not at the paper''s sample size, so this cannot be judged to replicate.'
    end as caveat
from tested
order by bench_id, experiment, rank, variant
