"""Prepares the shop that a scenario asks for."""

from sqlalchemy import select, text, update

from support_bot.connectors.demo_shop import load_shop
from support_bot.db.database import Session
from support_bot.errors import SetupError
from support_bot.evals.scenario import Scenario
from support_bot.knowledge.articles import save_article
from support_bot.knowledge.embeddings import Embedder
from support_bot.shop.models import OrderLine, Product
from support_bot.shop.profile_store import load_profile, save_profile


async def set_up(session: Session, embedder: Embedder | None, scenario: Scenario) -> None:
    """Only for a transaction that will be rolled back."""
    setup = scenario.setup
    if scenario.shop:
        await session.execute(text("TRUNCATE customers, products, articles CASCADE"))
        await load_shop(session, scenario.shop)
    for name, description in setup.product_descriptions.items():
        (await _product(session, name)).description = description
    for name, new_name in setup.product_names.items():
        product = await _product(session, name)
        product.name = new_name
        await session.execute(
            update(OrderLine).where(OrderLine.product_id == product.id).values(name=new_name)
        )
    for article in setup.articles:
        await save_article(session, embedder, title=article.title, body=article.body)
    if setup.paused:
        profile = await load_profile(session)
        await save_profile(session, profile.model_copy(update={"paused": True}))


async def _product(session: Session, name: str) -> Product:
    if product := await session.scalar(select(Product).where(Product.name == name)):
        return product
    raise SetupError(f"setup: the shop has no product “{name}”.")
