"""Loads an outside shop, in the format of tau2-bench's retail domain, into our tables."""

from collections import Counter
from datetime import timedelta
from decimal import Decimal
from typing import Any

from support_bot.db.database import Session
from support_bot.money import to_minor
from support_bot.shop.address import Address
from support_bot.shop.models import (
    Customer,
    LedgerEntry,
    Order,
    OrderLine,
    PaymentMethod,
    Product,
    Shipment,
    Variant,
)
from support_bot.shop.orders import number_key

Record = dict[str, Any]
CURRENCY = "USD"
_KINDS = {"credit_card": "card", "paypal": "paypal", "gift_card": "gift_card"}


def cents(amount: float) -> int:
    size = to_minor(Decimal(f"{abs(amount):.2f}"), CURRENCY)
    return -size if amount < 0 else size


def address_of(record: Record) -> Address:
    return Address(
        line1=record["address1"],
        line2=record["address2"],
        city=record["city"],
        region=record["state"],
        postcode=record["zip"],
        country=record["country"],
    )


def method_label(method: Record) -> str:
    name = str(method.get("brand", method["source"])).replace("_", " ").capitalize()
    return f"{name} ending {method.get('last_four', method['id'][-4:])}"


async def load_shop(session: Session, shop: Record) -> dict[str, int]:
    """Gives each user's customer id. Our ids are our own, so a task's ids mean nothing here."""
    variants: dict[str, Variant] = {}
    for product in shop["products"].values():
        made = {sku: _variant(sku, each) for sku, each in product["variants"].items()}
        session.add(Product(name=product["name"], variants=list(made.values())))
        variants |= made
    customers: dict[str, Customer] = {}
    methods: dict[str, PaymentMethod] = {}
    for user_id, user in shop["users"].items():
        own = {key: _method(each) for key, each in user["payment_methods"].items()}
        customers[user_id] = Customer(
            email=user["email"].lower(),
            name=" ".join(user["name"].values()),
            address=address_of(user["address"]),
            created_at=session.now,
            payment_methods=list(own.values()),
        )
        methods |= own
    session.add_all(customers.values())
    await session.flush()

    records = list(shop["orders"].values())
    orders = [_order(session, r, customers[r["user_id"]], variants, methods) for r in records]
    session.add_all(orders)
    await session.flush()
    for record, order in zip(records, orders, strict=True):
        order.ledger += [
            _entry(session, each, methods, "refund", charge_id=order.ledger[0].id)
            for each in record["payment_history"]
            if each["transaction_type"] == "refund"
        ]
    return {user_id: customer.id for user_id, customer in customers.items()}


def _variant(sku: str, record: Record) -> Variant:
    return Variant(
        sku=sku,
        options=record["options"],
        price=cents(record["price"]),
        currency=CURRENCY,
        for_sale=record["available"],
    )


def _method(record: Record) -> PaymentMethod:
    method = PaymentMethod(kind=_KINDS[record["source"]], label=method_label(record))
    if "balance" in record:
        method.balance, method.currency = cents(record["balance"]), CURRENCY
    return method


def _order(
    session: Session,
    record: Record,
    customer: Customer,
    variants: dict[str, Variant],
    methods: dict[str, PaymentMethod],
) -> Order:
    """The shop has no dates, so every order is recent enough to be returned."""
    status, yesterday = record["status"], session.now - timedelta(days=1)
    shipment = None
    if status in ("processed", "delivered"):
        delivered_at = yesterday if status == "delivered" else None
        shipment = Shipment(shipped_at=yesterday, delivered_at=delivered_at)
    units = Counter((item["item_id"], item["name"], item["price"]) for item in record["items"])
    return Order(
        number=record["order_id"],
        number_key=number_key(record["order_id"]),
        customer_id=customer.id,
        currency=CURRENCY,
        address=address_of(record["address"]),
        placed_at=yesterday,
        cancelled_at=yesterday if status == "cancelled" else None,
        shipments=[shipment] if shipment else [],
        lines=[
            OrderLine(
                product_id=variants[sku].product_id,
                variant_id=variants[sku].id,
                shipment=shipment,
                name=name,
                options=variants[sku].options,
                quantity=quantity,
                unit_price=cents(price),
                paid=cents(price) * quantity,
            )
            for (sku, name, price), quantity in units.items()
        ],
        ledger=[
            _entry(session, each, methods, "charge")
            for each in record["payment_history"]
            if each["transaction_type"] == "payment"
        ],
    )


def _entry(
    session: Session,
    record: Record,
    methods: dict[str, PaymentMethod],
    kind: str,
    charge_id: int | None = None,
) -> LedgerEntry:
    method = methods[record["payment_method_id"]]
    return LedgerEntry(
        kind=kind,
        status="succeeded",
        amount=cents(record["amount"]),
        charge_id=charge_id,
        method_id=method.id,
        method=method.label,
        created_at=session.now,
        settled_at=session.now,
    )
