-- On which ten dates was each run's forecast furthest from what the person did?
select
    runs.cohort,
    runs.engine,
    runs.arm,
    twins.encounter_id,
    rater_id,
    partner_id,
    twins.p_yes,
    humans.decision as human_decision,
    twins.expected_liking,
    humans.liking as human_liking
from simulated_dates as twins
inner join runs using (run_id)
inner join human_dates as humans using (cohort_id, rater_id, partner_id)
qualify row_number() over (
    partition by run_id order by abs(twins.p_yes - humans.decision) desc, rater_id, partner_id
) <= 10
order by run_id, abs(twins.p_yes - humans.decision) desc, rater_id, partner_id;
