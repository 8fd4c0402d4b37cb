import assert from 'node:assert/strict';
import { adapters, rankOfNeighbour } from '../../src/net/adapters';
import { makeAddress, parseAddress } from '../../src/net/address';
import { ownAddresses } from '../../src/table/lan';

describe('a typed address', () => {
  const good = {
    '192.168.1.20': '192.168.1.20:15155',
    '192.168.1.20:99': '192.168.1.20:99',
    '192.168.1.20 99': '192.168.1.20:99',
    ' \t192.168.1.20 : 99\u00a0': '192.168.1.20:99',
    '\u202a192.168.1.20:99\u202c': '192.168.1.20:99',
    '１９２．１６８。１．２０：９９': '192.168.1.20:99',
    'tcp://192.168.1.20:99': '192.168.1.20:99',
    'HTTP://Ann-PC:99/': 'ann-pc:99',
    'ann_pc.local': 'ann_pc.local:15155',
    '电脑.local 99': 'xn--wnyy6w.local:99',
    '[fe80::1%eth0]:99': '[fe80::1%eth0]:99',
    'http://[fe80::1%25eth0]:99/': '[fe80::1%eth0]:99',
    '【::1】：99': '[::1]:99',
    '[::1]': '[::1]:15155',
    '::1': '[::1]:15155',
    '2001:db8::1:99': '[2001:db8::1:99]:15155',
    'fe80::1%eth0 99': '[fe80::1%eth0]:99',
    'fe80::1%eth0:99': '[fe80::1%eth0]:99',
    '192.168.1.20：99。': '192.168.1.20:99',
    '192.168.1.20,': '192.168.1.20:15155',
    '`192.168.1.20:99`.': '192.168.1.20:99',
    '"192.168.1.20:99."': '192.168.1.20:99',
    '“ann-pc”': 'ann-pc:15155',
  };
  for (const [text, address] of Object.entries(good)) {
    it(`${JSON.stringify(text)} is ${address}`, () => {
      assert.equal(makeAddress(parseAddress(text, 15155).value), address);
    });
  }

  const bad = {
    empty: ['', '  ', 'http://'],
    'too-long': ['a'.repeat(501)],
    'only-port': ['15155', ':15155'],
    'bad-port': ['ann:0', 'ann:65536', 'ann:', 'ann:1e3', '[::1]:x'],
    'bad-scheme': ['ssh://ann'],
    'has-path': ['192.168.1.20/24', 'http://ann/game'],
    'bad-ipv4': ['192.168.1', '192.168.1.256', '192,168,1,20', '192.168.1.20.15155'],
    'leading-zero': ['192.168.001.020'],
    'bad-ipv6': ['::1:15155', '1.2.3.4:5:6'],
    unspecified: ['0.0.0.0:99', '::'],
    'bad-name': ['ann@pc', 'a..b', 'ann pc', 'my own pc', '0x7f.1', '[x](y)'],
  };
  for (const [cause, texts] of Object.entries(bad)) {
    it(`is refused as ${cause}`, () => {
      assert.deepEqual(
        texts.map((text) => parseAddress(text, 15155).error),
        texts.map(() => cause),
      );
    });
  }
});

describe("this machine's addresses", () => {
  const v4 = (address, more = {}) => [
    { address, family: 'IPv4', cidr: `${address}/24`, mac: '02:00:00:00:00:01', ...more },
  ];
  const all = adapters({
    lo: v4('127.0.0.1', { internal: true }),
    docker0: v4('172.17.0.1'),
    'vEthernet (WSL)': v4('172.20.0.1'),
    utun3: v4('10.8.0.2'),
    corp: v4('10.9.0.2', { mac: '00:00:00:00:00:00' }),
    'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6', scopeid: 2 }, ...v4('192.168.1.20')],
  });

  it('come best first, each with its kind', () => {
    assert.deepEqual(
      all.map(({ address, kind }) => `${address} ${kind}`),
      [
        '192.168.1.20 lan',
        '10.8.0.2 vpn',
        '10.9.0.2 vpn',
        '172.20.0.1 wsl',
        '172.17.0.1 docker',
        '127.0.0.1 loopback',
      ],
    );
  });

  it('are only the one that a setting names', () => {
    const listed = (only) =>
      ownAddresses(99, only).map(({ address, kind }) => `${address} ${kind}`);
    assert.deepEqual(['localhost', '::1', '127.0.0.1', 'ann-pc'].map(listed), [
      ['localhost:99 loopback'],
      ['[::1]:99 loopback'],
      ['127.0.0.1:99 loopback'],
      ['ann-pc:99 lan'],
    ]);
  });

  it('rank a neighbour by the adapter that it is beside', () => {
    assert.deepEqual(
      ['192.168.1.7', '10.8.0.9', '10.1.1.1'].map((address) => rankOfNeighbour(address, all)),
      [0, 1, 6],
    );
  });
});
