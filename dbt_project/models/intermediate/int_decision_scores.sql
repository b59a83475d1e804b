{% set keys = ['cohort_id', 'slice_id', 'entry_id', 'outcome', 'breakdown', 'slice'] %}
{% set gaps = [] %}
{% for bin in range(var('calibration_bins')) %}{% do gaps.append('gap_' ~ bin) %}{% endfor %}
{% set sums = ['yeses', 'called', 'hits', 'squared_error', 'surprise', 'wave_pairs', 'wave_ordered_pairs'] + gaps %}

with forecasts as (
    select
        *,
        (forecast >= 0.5)::integer as is_called,
        {{ calibration_bin('forecast') }} as bin,
        -- Ties share their mean rank, as in the Mann-Whitney statistic.
        (rank() over in_wave + count(*) over in_wave) / 2 as wave_rank
    from {{ ref('int_sliced_forecasts') }}
    window in_wave as (partition by slice_id, wave order by observed is null, rank_score)
),

wave_sums as (
    select
        {{ keys | join(', ') }},
        block,
        count(observed) as n,
        sum(observed) as yeses,
        sum(is_called) filter (where observed is not null) as called,
        sum(is_called * observed) as hits,
        sum((forecast - observed) ** 2) as squared_error,
        sum(-ln(greatest(if(observed = 1, forecast, 1 - forecast), 1e-15)))
            filter (where observed is not null) as surprise,
        {%- for gap in gaps %}
        sum(forecast - observed) filter (where bin = {{ loop.index0 }}) as {{ gap }},
        {%- endfor %}
        yeses * (n - yeses) as wave_pairs,
        sum(wave_rank * observed) - yeses * (yeses + 1) / 2 as wave_ordered_pairs
    from forecasts
    group by {{ keys | join(', ') }}, block, wave
),

block_sums as (
    select {{ keys | join(', ') }}, block, count(*) filter (where n > 0) as waves
        {%- for name in ['n'] + sums %}, sum({{ name }}) as {{ name }}{% endfor %}
    from wave_sums
    group by all
),

pair_tables as (
    select slice_id, count(*) as blocks, list(ordered_pairs order by yes_block) as pair_table
    from {{ ref('int_pair_counts') }}
    group by slice_id
),

ordered_pairs as (
    select
        slice_id,
        resample,
        list_dot_product(weights, [list_dot_product(counts, weights) for counts in pair_table]) as ordered_pairs
    from pair_tables
    inner join (select distinct slice_id, cohort_id from block_sums) using (slice_id)
    inner join {{ ref('int_resamples') }} using (cohort_id, blocks)
),

scores as (
    select
        {{ keys | join(', ') }}, waves, resample, multiplier, n,
        yeses / n as base_rate,
        ordered_pairs / nullif(yeses * (n - yeses), 0) as auc,
        wave_ordered_pairs / nullif(wave_pairs, 0) as within_wave_auc,
        squared_error / n as brier,
        surprise / n as log_loss,
        ({% for gap in gaps %}abs({{ gap }}){{ ' + ' if not loop.last }}{% endfor %}) / n as calibration_error,
        (n - yeses - called + 2 * hits) / n as accuracy,
        (hits / nullif(yeses, 0) + 1 - (called - hits) / nullif(n - yeses, 0)) / 2 as balanced_accuracy,
        {{ correlation('n', 'called', 'yeses', 'called', 'yeses', 'hits') }} as mcc
    from ({{ resample('block_sums', keys, sums) }})
    left join ordered_pairs using (slice_id, resample)
)

select
    * exclude (slice_id, outcome, score),
    outcome || '_' || score as metric,
    case
        when score in ('auc', 'within_wave_auc', 'balanced_accuracy') then 'class_share'
        when score = 'mcc' then 'correlation'
        when score = 'log_loss' then 'loss'
        else 'share'
    end as statistic
from scores
unpivot include nulls (
    value for score in (auc, within_wave_auc, brier, log_loss, calibration_error, accuracy, balanced_accuracy, mcc)
)
