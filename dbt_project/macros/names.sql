{# A view that named its catalog would break when the warehouse file is renamed. #}
{% macro ref(model) %}
    {{ return(builtins.ref(model).include(database=false)) }}
{% endmacro %}

{% macro source(schema, table) %}
    {{ return(builtins.source(schema, table).include(database=false)) }}
{% endmacro %}

{# `staging`, where dbt would say `main_staging`. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}
