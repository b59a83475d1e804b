with values_given as (
    -- Half points round up.
    select cohort_id, run_id, source, wave, attribute, floor(rating + 0.5)::integer as value
    from {{ ref('stg_ratings') }}
    where attribute != 'decision'

    union all

    select cohort_id, run_id, source, wave, 'matches', sum(is_match::integer)::integer
    from {{ ref('stg_sides') }}
    group by cohort_id, run_id, source, wave, rater_id
),

counts as (
    select *, count(*) as times from values_given where value is not null group by all
),

observations as (
    select counts.* exclude (value), points.rating, counts.value = points.rating as is_at_rating
    from counts
    inner join (
        select cohort_id, attribute, unnest(generate_series(min(value), max(value)))::integer as rating
        from counts
        group by cohort_id, attribute
    ) as points using (cohort_id, attribute)
)

{{ estimate(
    'observations',
    ['cohort_id', 'run_id', 'source', 'attribute', 'rating'],
    statistic="'share'",
    x='is_at_rating',
    weight='times'
) }}
order by all
