-- A view, as a copy would double the largest tables of the warehouse.
{{ config(materialized='view') }}

select * from {{ source('raw', 'cognitive_traces') }}
