"""A whole Django site in one file. Bela reads its products and calls its `restock` view, as app.yaml says.

export SHOP_TOKEN=$(openssl rand -hex 16)
python shop.py runserver 8000 &
bela chat app.yaml          # then type: restock 5 blue pen
"""

import hmac
import json
import os
import sys

from django.conf import settings
from django.core.management import execute_from_command_line
from django.http import JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_POST

TOKEN = os.environ["SHOP_TOKEN"]
PRODUCTS = {  # in your site: Product.objects
    1: {"id": 1, "name": "Blue Pen", "stock": 12},
    2: {"id": 2, "name": "Red Pen", "stock": 98},
}
SHELF = 100


def for_bela(view):
    """Bela has no session cookie. It sends the token, and names the member of staff in X-Bela-User."""

    @csrf_exempt
    def guarded(request):
        if not hmac.compare_digest(request.headers.get("Authorization", "").encode(), f"Bearer {TOKEN}".encode()):
            return JsonResponse({}, status=401)
        return view(request)

    return guarded


@for_bela
@require_GET
def products(request):
    return JsonResponse(list(PRODUCTS.values()), safe=False)


@for_bela
@require_POST
def restock(request):
    args = json.loads(request.body)  # checked by Bela already; a product is its id
    product = PRODUCTS[args["product"]]
    if product["stock"] + args["qty"] > SHELF:
        return JsonResponse({"reply": f"The shelf holds {SHELF}."}, status=409)  # a 4xx is a refusal
    product["stock"] += args["qty"]
    return JsonResponse({"reply": f"{product['name']}: {product['stock']} in stock."})


urlpatterns = [path("bela/products", products), path("bela/restock", restock)]

if __name__ == "__main__":
    settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["127.0.0.1"], SECRET_KEY=os.urandom(32).hex())
    execute_from_command_line(sys.argv)
