from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Required = Annotated[str, Field(min_length=1, max_length=120)]
Optional = Annotated[str, Field(max_length=120)]


class Address(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True)

    line1: Required
    line2: Optional = ""
    city: Required
    region: Optional = ""
    postcode: Optional = ""
    country: Required

    def __str__(self) -> str:
        area = f"{self.region} {self.postcode}".strip()
        return ", ".join(filter(None, [self.line1, self.line2, self.city, area, self.country]))
