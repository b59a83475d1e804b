-- A role's share is the variance of its people's means, less their sampling error, over the total variance.
{% set keys = ['cohort_id', 'run_id', 'source', 'attribute'] %}
{% set roles = ['rater', 'partner'] %}
{% set sums = ['sum_x', 'sum_xx'] %}
{% for role in roles %}
    {% do sums.extend([role ~ '_people', role ~ '_means', role ~ '_squares', role ~ '_errors']) %}
{% endfor %}

with people as (
    select
        {{ keys | join(', ') }},
        wave,
        if(grouping(rater_id) = 0, 'rater', 'partner') as role,
        count(rating) as dates,
        sum(rating) as sum_x,
        sum(rating * rating) as sum_xx,
        if(dates > 1, avg(rating), null) as mean,
        var_samp(rating) / dates as error
    from {{ ref('stg_ratings') }}
    group by {{ keys | join(', ') }}, wave, grouping sets (rater_id, partner_id)
),

block_sums as (
    select
        {{ keys | join(', ') }},
        block,
        count(distinct wave) filter (where dates > 0) as waves,
        sum(dates) filter (where role = 'rater') as n,
        sum(sum_x) filter (where role = 'rater') as sum_x,
        sum(sum_xx) filter (where role = 'rater') as sum_xx
        {%- for role in roles %},
        count(mean) filter (where role = '{{ role }}') as {{ role }}_people,
        sum(mean) filter (where role = '{{ role }}') as {{ role }}_means,
        sum(mean * mean) filter (where role = '{{ role }}') as {{ role }}_squares,
        sum(error) filter (where role = '{{ role }}') as {{ role }}_errors
        {%- endfor %}
    from people
    inner join {{ source('raw', 'wave_blocks') }} using (cohort_id, wave)
    group by all
),

shares as (
    select
        {{ keys | join(', ') }}, waves, resample, multiplier, n,
        'variance_share' as statistic,
        {{ squared_deviations('n', 'sum_x', 'sum_xx') }} / (n - 1) as total,
        {%- for role in roles %}
        if(
            {{ role }}_people > 1,
            ({{ role }}_squares - {{ role }}_means ** 2 / {{ role }}_people) / ({{ role }}_people - 1)
            - {{ role }}_errors / {{ role }}_people,
            null
        ) / total as {{ role }},
        {%- endfor %}
        1 - rater - partner as pair
    from ({{ resample('block_sums', keys, sums) }})
),

components as (
    select * from shares unpivot include nulls (value for component in (rater, partner, pair))
)

{{ summarize('components', keys + ['component']) }}
order by all
