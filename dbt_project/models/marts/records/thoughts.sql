-- A view, as a copy would double one of the largest tables of the warehouse.
{{ config(materialized='view') }}

select * from {{ source('raw', 'thoughts') }}
