#!/bin/sh
# A conversation with the demo hotel over HTTP. Start it with:  BELA_API_TOKEN=... bela serve demo
set -eu
: "${BELA_API_TOKEN:?set it to the token of the server}" "${URL:=http://127.0.0.1:8080}"

# Each message has a key of its own, so that a retry runs nothing twice.
run="$(date +%s)-$$"
post() {
    curl --silent --show-error --fail-with-body --retry 3 "$URL$1" \
        --header "Authorization: Bearer $BELA_API_TOKEN" --header "Idempotency-Key: $run-$2" \
        --header "Content-Type: application/json" --data "$3"
    echo
}

post /v1/handle 1 '{"text": "order 2 naan", "user_id": "u1", "role": "waiter"}'  # Bela asks for the room
post /v1/handle 2 '{"text": "104", "user_id": "u1", "role": "waiter"}'           # the order is placed
post /v1/handle 2 '{"text": "104", "user_id": "u1", "role": "waiter"}'           # the same key: the stored outcome
post /v1/sync 3 '{"entity": "Guest"}'                                            # after you change rows
