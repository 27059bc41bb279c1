interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: http://127.0.0.1:8089/v1/chat/completions
  response:
    body:
      string: '{"id":"a26467a6e22b4aa19646478517c07eca","object":"chat.completion","created":1798904223,"model":"smollm2","choices":[{"index":0,"message":{"role":"assistant","tool_calls":[{"id":"f24ade7c06144c3bb7cd129aa82db402","type":"function","function":{"name":"show_orders","arguments":"{\"type\":
        \"object\", \"properties\": {\"orders\": [\"order_101\", \"order_102\"]}}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":2399,"completion_tokens":51,"total_tokens":2450}}'
    headers:
      content-length:
      - '473'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 15:36:40 GMT
      server:
      - uvicorn
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: POST
    uri: http://127.0.0.1:8089/v1/chat/completions
  response:
    body:
      string: '{"id":"ad1f4de6386e4ce4ade1f8f5b51fcf14","object":"chat.completion","created":1798904270,"model":"smollm2","choices":[{"index":0,"message":{"role":"assistant","tool_calls":[{"id":"70a4a959556e45049a832862f4d06281","type":"function","function":{"name":"cancel_orders","arguments":"{\"type\":
        \"string\", \"order\": \"103\", \"reason\": \"not_needed\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":2408,"completion_tokens":40,"total_tokens":2448}}'
    headers:
      content-length:
      - '461'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 15:37:02 GMT
      server:
      - uvicorn
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: POST
    uri: http://127.0.0.1:8089/v1/chat/completions
  response:
    body:
      string: '{"id":"4ad00095ae1c4fe5a257339e3e94ebdf","object":"chat.completion","created":1798904383,"model":"smollm2","choices":[{"index":0,"message":{"role":"assistant","tool_calls":[{"id":"e7641e95f5ff4f6098050a6474fedb84","type":"function","function":{"name":"small_talk","arguments":"{\"kind\":
        \"greeting\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":2354,"completion_tokens":26,"total_tokens":2380}}'
    headers:
      content-length:
      - '412'
      content-type:
      - application/json
      date:
      - Sat, 02 Jan 2027 15:37:50 GMT
      server:
      - uvicorn
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
