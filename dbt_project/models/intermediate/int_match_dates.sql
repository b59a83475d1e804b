with lines as (
    select
        run_id,
        encounter_id,
        -- A reply picks up the line before by answering its question or, if it asked none, keeping to its topic.
        act <> 'dismiss' and if(
            lag(is_question) over talk,
            answered_topic is not null,
            coalesce(topic = lag(coalesce(topic, answered_topic)) over talk, false)
        ) as picks_up,
        utterance_index > 1 and act <> 'close' as is_reply
    from {{ source('raw', 'utterances') }}
    semi join {{ source('raw', 'match_people') }} using (run_id)
    window talk as (partition by run_id, encounter_id order by utterance_index)
),

flow as (
    select run_id, encounter_id, avg(picks_up::integer) as conversation_flow
    from lines
    where is_reply
    group by all
),

dates as (
    select
        run_id,
        encounter_id,
        min(rater_id) as first_id,
        max(rater_id) as second_id,
        arg_min(p_yes, rater_id) as first_p_yes,
        arg_max(p_yes, rater_id) as second_p_yes,
        bool_and(is_match) as is_match,
        avg(session_comfort) as emotional_connection,
        avg((expected_sincere + expected_intelligent + expected_ambitious) / 3 - 1) / 9 as regard
    from {{ source('raw', 'match_sides') }}
    group by all
)

select dates.*, first_p_yes * second_p_yes as p_match, flow.conversation_flow
from dates
left join flow using (run_id, encounter_id)
