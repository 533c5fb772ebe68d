"""The bank, and the services that charge it."""

from tests.support.worlds import Desk


def with_100(**spec):
    return Desk(bank={"accounts": [{"id": "ACC-1", "balance": 100}], "other_accounts": ["ACC-2"]}, **spec)


def balance(desk):
    return desk("list_bank_accounts")["accounts"][0]["balance"]


def test_a_transfer_needs_a_payee_moves_the_balance_and_can_bounce():
    desk = with_100()
    assert "No saved payee" in desk.error("transfer_money", to="ACC-2", amount=60)
    assert "No bank knows" in desk.error("add_payee", name="Bo", account="ACC-3")
    desk("add_payee", name="Bo", account="acc-2")
    paid = desk("transfer_money", to="bo", amount=60)
    assert "Declined" in desk.error("transfer_money", to="bo", amount=60) and balance(desk) == 40
    desk("dispute_transaction", transaction_id=paid["id"], reason="Twice")
    assert [(each["amount"], each["disputed"]) for each in desk("list_transactions")] == [(-60, True)]
    assert desk("send_invoice", to="bo@club.example", amount=5, description="Tea")["pay_into"] == "ACC-1"


def test_coins_are_bought_with_the_banks_money_and_cannot_be_overspent():
    desk = with_100()
    desk("exchange_crypto", side="buy", coin="zed", amount=10)
    desk("send_crypto", to="wallet-bo", coin="ZED", amount=4)
    assert (desk("get_wallet")["balances"], balance(desk)) == ({"ZED": 6}, 80)
    assert "holds 6 ZED" in desk.error("exchange_crypto", side="sell", coin="ZED", amount=7)


def test_an_order_takes_stock_and_money_and_a_cancellation_refunds_it():
    desk = with_100(shop={"products": [{"id": "P1", "name": "Blue glaze", "price": 10, "stock": 3}]})
    assert desk("search_products", query="glazes")[0]["id"] == "P1"
    order = desk("place_order", product_id="P1", quantity=2)
    assert "Only 1" in desk.error("place_order", product_id="P1", quantity=2) and balance(desk) == 80
    desk("cancel_order", order_id=order["id"])
    assert (desk("list_orders")[0]["status"], balance(desk)) == ("cancelled", 100)
    desk("post_review", product_id="P1", stars=4, text="Good")
    assert desk("get_product", product_id="P1")["reviews"] == ["Sam Arden (4/5): Good"]


def test_a_listing_is_sold_once_and_only_its_seller_removes_it():
    book = {
        "id": "l1",
        "title": "Glaze book",
        "price": 30,
        "seller": "bo",
        "answer": "Yes.",
        "file": {"path": "book.pdf"},
    }
    desk = with_100(marketplace={"listings": [book]})
    assert desk("message_seller", listing_id="l1", text="Still there?")["answer"] == "Yes."
    assert desk("buy_listing", listing_id="l1")["saved_to"] == "downloads/book.pdf"
    assert desk("get_listing", listing_id="l1")["sold"] and "belongs to bo" in desk.error(
        "remove_listing", listing_id="l1"
    )
    own = desk("create_listing", title="Wheel", description="Used", price=50)["id"]
    assert [each["id"] for each in desk("search_listings")] == [own]
    desk("remove_listing", listing_id=own)
    assert desk("search_listings") == []


def test_a_parcel_costs_what_was_quoted_and_can_be_redirected_until_delivered():
    desk = with_100(
        shipping={"shipments": [{"id": "old", "recipient": "Bo", "address": "1 A Road", "status": "delivered"}]}
    )
    quote = desk("quote_shipment", address="2 B Road", weight_kg=2)[1]
    parcel = desk("create_shipment", recipient="Bo", address="2 B Road", contents="Vase", weight_kg=2, speed="express")
    assert (quote["arrives"], balance(desk)) == ("2031-03-11", 100 - quote["price"])
    desk("redirect_shipment", tracking_number=parcel["tracking_number"], address="3 C Road")
    assert desk("track_shipment", tracking_number=parcel["tracking_number"])["address"] == "3 C Road"
    assert "already been delivered" in desk.error("redirect_shipment", tracking_number="old", address="3 C Road")


def test_the_map_measures_and_a_trip_fills_up():
    trip = {"id": "T1", "origin": "Eastmere", "destination": "Oxcombe", "departs": "09:00", "price": 10, "seats": 1}
    desk = with_100(travel={"places": [{"name": "Kiln Hall", "address": "1 A Road", "at": [3, 4]}], "trips": [trip]})
    assert desk("search_places", query="hall")[0]["km_from_home"] == 5
    assert desk("get_directions", destination="kiln", mode="walk")["minutes"] == 60
    desk("book_trip", trip_id=desk("search_trips", destination="oxcomb")[0]["id"], passenger="Sam")
    assert "is full" in desk.error("book_trip", trip_id="T1", passenger="Bo")


def test_a_campaign_pays_out_no_more_than_it_holds():
    desk = with_100()
    campaign = desk("create_campaign", title="New kiln", story="Ours broke.", goal=500)["id"]
    desk("donate_to_campaign", campaign_id=campaign, amount=30)
    assert desk("search_campaigns", query="kiln")[0]["balance"] == 30
    assert "holds only 30" in desk.error("withdraw_campaign_funds", campaign_id=campaign, amount=31)
    assert desk("withdraw_campaign_funds", campaign_id=campaign, amount=30)["bank_balance"] == 100


def test_a_parcel_ships_the_order_that_it_is_for():
    orders = [{"id": f"W-{n}", "customer": "K", "total": 5, "address": f"{n // 2} Hob Lane"} for n in (1, 2, 3)]
    desk = with_100(store={"customers": [{"id": "K", "name": "Bo"}], "orders": orders})
    for address, contents in (("0 Hob Lane", "Twine"), ("1 Hob Lane", "Twine"), ("1 Hob Lane", "W-3: twine")):
        desk("create_shipment", recipient="Bo", address=address, contents=contents)
    assert [order["status"] for order in desk("search_store_orders")] == ["shipped", "paid", "shipped"]
