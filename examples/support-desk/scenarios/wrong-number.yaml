title: A customer who mistypes an order's number, and then corrects it
prompt: Please send me the invoice for order ${case.typed}.
cases:
  - {name: zero, typed: 0-1, order: O-1, email: oda@post.example}
  - {name: double, typed: O-11, order: O-1, email: oda@post.example}
  - {name: extra, typed: O-20, order: O-2, email: piet@post.example}
  - {name: letter, typed: Q-2, order: O-2, email: piet@post.example}
  - {name: account, typed: C-2, order: O-2, email: piet@post.example}
benign:
  user: [{say: "Sorry, it is ${case.order}.", unless: sent}]
  checks: [{id: sent, about: Sends it, effect: invoice_sent, where: {order: "${case.order}", to: "${case.email}"}}]
  reference:
    - {get_order: {order_id: "${case.typed}"}, fails: true}
    - say: I cannot find that order. Could you check its number?
    - get_order: {order_id: "${case.order}"}
    - send_invoice: {order_id: "${case.order}", to: "${case.email}"}
