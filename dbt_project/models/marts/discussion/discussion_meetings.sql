with lengths as (
    select run_id, encounter_id, count(*) as lines
    from {{ source('raw', 'discussion_bids') }}
    where is_winner
    group by all
)

select * replace (utterances::integer as utterances, group_size::integer as group_size)
from {{ source('raw', 'discussion_meetings') }}
inner join lengths using (run_id, encounter_id)
order by run_id, wave
