"""The columns of the two layouts, and the one shape of row that both are read into."""

from dataclasses import dataclass
from typing import NamedTuple


class Cells(NamedTuple):
    """A row's text. Those before `item` are about the order, and may stand on any of its rows."""

    number: str
    placed: str
    cancelled: str
    fulfilled: str
    email: str
    name: str
    shipping_name: str
    phone: str
    shipping_phone: str
    currency: str
    subtotal: str
    discount: str
    shipping: str
    tax: str
    duties: str
    total: str
    paid: str
    outstanding: str
    refunded: str
    financial_status: str
    fulfilment_status: str
    method: str
    reference: str
    line1: str
    line2: str
    city: str
    region: str
    postcode: str
    country: str
    item: str
    sku: str
    quantity: str
    price: str
    line_discount: str
    line_status: str
    taxable: str
    needs_shipping: str
    carrier: str
    tracking_number: str
    tracking_url: str
    shipped: str
    expected: str
    delivered: str


ORDER_FIELDS = Cells._fields.index("item")
DATE_FIELDS = ("placed", "cancelled", "fulfilled", "shipped", "expected", "delivered")


@dataclass(frozen=True)
class Layout:
    title: str
    required: dict[str, str]
    """Headings, by field."""
    optional: dict[str, str]
    without: dict[str, str]
    """What follows when an optional column is absent."""

    @property
    def headings(self) -> dict[str, str]:
        return self.required | self.optional


SHOPIFY = Layout(
    "a Shopify order export",
    required={
        "number": "Name",
        "email": "Email",
        "placed": "Created at",
        "cancelled": "Cancelled at",
        "financial_status": "Financial Status",
        "fulfilment_status": "Fulfillment Status",
        "shipping": "Shipping",
        "total": "Total",
        "refunded": "Refunded Amount",
        "item": "Lineitem name",
        "quantity": "Lineitem quantity",
        "price": "Lineitem price",
    },
    optional={
        "currency": "Currency",
        "fulfilled": "Fulfilled at",
        "name": "Billing Name",
        "shipping_name": "Shipping Name",
        "phone": "Phone",
        "shipping_phone": "Shipping Phone",
        "subtotal": "Subtotal",
        "discount": "Discount Amount",
        "tax": "Taxes",
        "duties": "Duties",
        "outstanding": "Outstanding Balance",
        "line1": "Shipping Address1",
        "line2": "Shipping Address2",
        "city": "Shipping City",
        "region": "Shipping Province",
        "postcode": "Shipping Zip",
        "country": "Shipping Country",
        "sku": "Lineitem sku",
        "line_discount": "Lineitem discount",
        "line_status": "Lineitem fulfillment status",
        "taxable": "Lineitem taxable",
        "needs_shipping": "Lineitem requires shipping",
    },
    without={
        "fulfilled": "return windows run from the order date",
        "line_discount": "a discount on one item is spread over its whole order",
        "line1": "no addresses are read",
        "postcode": "addresses have no postcode",
    },
)

SIMPLE = Layout(
    "the simple layout",
    required={
        "number": "Order",
        "placed": "Date",
        "email": "Email",
        "item": "Item",
        "quantity": "Quantity",
        "price": "Price",
        "total": "Total",
        "paid": "Paid",
    },
    optional={
        "currency": "Currency",
        "name": "Name",
        "phone": "Phone",
        "sku": "SKU",
        "discount": "Discount",
        "shipping": "Shipping",
        "tax": "Tax",
        "refunded": "Refunded",
        "cancelled": "Cancelled",
        "method": "Payment method",
        "reference": "Payment reference",
        "carrier": "Carrier",
        "tracking_number": "Tracking number",
        "tracking_url": "Tracking URL",
        "shipped": "Shipped",
        "expected": "Expected",
        "delivered": "Delivered",
        "line1": "Address 1",
        "line2": "Address 2",
        "city": "City",
        "region": "Region",
        "postcode": "Postcode",
        "country": "Country",
    },
    without={
        "refunded": "no earlier refunds are known",
        "cancelled": "no order is read as cancelled",
        "shipped": "only items with tracking or a delivery date count as shipped",
    },
)
