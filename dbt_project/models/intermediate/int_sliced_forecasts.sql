{{ config(materialized='view') }}

with sliced as (
    select *, 'all' as breakdown, 'all' as slice from {{ ref('int_forecasts') }}
    union all
    select *, 'gender', gender from {{ ref('int_forecasts') }} where gender is not null
    union all
    select *, 'wave', wave::varchar from {{ ref('int_forecasts') }}
)

select hash(entry_id, outcome, slice) as slice_id, * exclude (gender) from sliced
