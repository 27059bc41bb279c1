"""A console form as a browser would send it."""

from bs4 import BeautifulSoup


def parsed(response):
    return BeautifulSoup(response.text, "lxml")


class PageForm:
    """The form on a page that has the field `having`."""

    def __init__(self, client, response, having):
        self.client, self.response, self.having = client, response, having
        self.page = parsed(response)
        self.element = self.page.select_one(f'main [name="{having}"]').find_parent("form")

    @property
    def values(self):
        values = {each["name"]: each.text for each in self.element.select("textarea")}
        for each in self.element.select("select"):
            values[each["name"]] = (each.select_one("[selected]") or each.option)["value"]
        for each in self.element.select("input"):
            if each.get("type") != "checkbox":
                values[each["name"]] = each.get("value", "")
            elif each.has_attr("checked"):
                values[each["name"]] = "on"
        return values

    @property
    def problems(self):
        return {
            each["name"]: self.page.find(id=each["aria-describedby"]).select_one(".problem").text
            for each in self.element.select("[aria-invalid]")
        }

    async def send(self, **typed):
        return await self.client.post(self.element["action"], data=self.values | typed)

    async def refused(self, **typed):
        """The form as it is drawn again."""
        response = await self.send(**typed)
        assert response.status_code == 422
        return PageForm(self.client, response, self.having)

    async def save(self, **typed):
        response = await self.send(**typed)
        assert response.status_code == 200, parsed(response).select_one(".flash")
        return response


async def open_form(client, path, having):
    return PageForm(client, await client.get(path), having)
