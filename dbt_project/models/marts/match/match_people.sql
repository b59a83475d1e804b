with dates as (
    select run_id, participant_id, count(*) as dates, count(recommendation_rank) as recommendations
    from {{ ref('match_pairs') }}
    group by all
)

select distinct
    people.* exclude (replicate),
    coalesce(dates.dates, 0) as dates,
    coalesce(dates.recommendations, 0) as recommendations,
    -- An id may be an email address, so namesakes are told apart by their numbers.
    name || if(
        count(distinct participant_id) over (partition by run_id, lower(name)) > 1,
        ' (no. ' || participant_id || ')',
        ''
    ) as label
from {{ source('raw', 'match_people') }} as people
left join dates using (run_id, participant_id)
order by run_id, participant_id
