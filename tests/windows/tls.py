"""Puts TLS in front of a port, as socat does elsewhere: PORT TARGET CERTIFICATE KEY."""

import asyncio
import contextlib
import ssl
import sys


async def carry(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(1 << 16):
            writer.write(data)
            await writer.drain()


async def serve(port, target, certificate, key):
    async def relay(reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", int(target))
        await asyncio.gather(carry(reader, requests), carry(answers, writer))

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server = await asyncio.start_server(relay, "127.0.0.1", int(port), ssl=context)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
