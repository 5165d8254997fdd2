import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { post, proxyFor } from "../../../runner/request/transport.js";

/** Stands for both the proxy and the endpoint, and refuses every tunnel. */
async function listening() {
  const tunnels = [];
  const server = createServer((_, response) => response.end("{}")).on("connect", ({ url, headers }, socket) => {
    tunnels.push([url, headers.authorization]);
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\ncontent-length: 0\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  return { host: `127.0.0.1:${server.address().port}`, tunnels };
}

test.each([
  ["https goes through HTTPS_PROXY, which sees no key", "https", "", true],
  ["NO_PROXY exempts a host", "https", "127.0.0.1", false],
  ["plain http goes direct", "http", "", false],
])("%s", async (_name, scheme, exempt, isTunnelled) => {
  const [proxy, endpoint] = [await listening(), await listening()];
  for (const name of ["https_proxy", "http_proxy"]) vi.stubEnv(name, `http://${proxy.host}`);
  for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, exempt);
  const url = new URL(`${scheme}://${endpoint.host}/v1`);
  await post(url, { authorization: "Bearer key" }, {}, 30_000, proxyFor(url));
  expect(proxy.tunnels).toEqual(isTunnelled ? [[endpoint.host, undefined]] : []);
});
