from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    # An outside database may already hold another program's alembic_version.
    version_table="support_bot_version",
)
with context.begin_transaction():
    context.run_migrations()
