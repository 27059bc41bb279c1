async def test_page(agent, visitor):
    assert "Change your password" in (await agent.get("/staff/account")).text
    assert "Forgotten" in (await visitor.get("/staff/account")).text
    assert "no such page" in (await visitor.get("/staff/nope")).text
