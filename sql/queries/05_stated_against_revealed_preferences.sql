-- Do women and men choose by what they say matters? Humans only.
with sides as (
    select cohort_id, rater_id as participant_id, decision, attribute, rating
    from human_dates
    unpivot (rating for attribute in (attractive, sincere, intelligent, fun, ambitious, shared_interests))
),

stated as (
    select cohort_id, participant_id, attribute, value as importance
    from raw.human_surveys
    where survey = 't1' and measure = 'importance'
)

select
    cohorts.cohort,
    people.gender,
    attribute,
    avg(importance) as stated_importance,
    corr(rating, decision) as correlation_with_yes,
    count(*) as sides
from sides
inner join stated using (cohort_id, participant_id, attribute)
inner join agent_profiles as people using (cohort_id, participant_id)
inner join cohorts using (cohort_id)
group by cohort_id, cohorts.cohort, people.gender, attribute
order by cohorts.cohort, people.gender, stated_importance desc;
