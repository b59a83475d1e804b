sources:
  - name: raw
    description: What Python writes. sql/raw/ gives the columns.
    tables:
      - name: chats
        description: Each chat with a twin.
        config: {meta: {dagster: {asset_key: [raw, chats]}}}
      - name: chat_turns
        description: Each line that the user typed, with the reply.
        config: {meta: {dagster: {asset_key: [raw, chat_turns]}}}
      - name: chat_memories
        description: What the twin remembered as a chat began.
        config: {meta: {dagster: {asset_key: [raw, chat_memories]}}}
