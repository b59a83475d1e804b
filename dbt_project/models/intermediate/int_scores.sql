{{ config(materialized='view') }}

select * exclude (breakdown, slice) from {{ ref('int_decision_scores') }} where breakdown = 'all'
union all by name
select * from {{ ref('int_survey_scores') }}
