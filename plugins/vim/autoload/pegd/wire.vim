vim9script
# Messages as bytes. A channel's own `lsp` mode would do this, but it converts text to 'encoding',
# and under LANG=C that is Latin-1, which has no room for most characters. Here such a Vim holds the
# daemon's UTF-8 byte for byte, as it does a file's.

const HEADER_END = "\r\n\r\n"
const UTF8_OR_HIGH_BYTE = '\v[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}'
  .. '|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]'

var unread = ''

# Whether text comes through this Vim's 'encoding' whole.
export def KeepsText(): bool
  return &encoding == 'utf-8' || &encoding == 'latin1'
enddef

# json_encode() and json_decode() convert too, which each of these takes back.
export def Encode(value: any): string
  const json = json_encode(value)
  # A byte that is no part of a UTF-8 character was typed in Latin-1.
  return &encoding == 'utf-8' ? json : iconv(json, 'utf-8', 'latin1')->substitute(UTF8_OR_HIGH_BYTE,
    (match) => strlen(match[0]) > 1 ? match[0] : iconv(match[0], 'latin1', 'utf-8'), 'g')
enddef

def Decode(json: string): dict<any>
  return json_decode(&encoding == 'utf-8' ? json : iconv(json, 'latin1', 'utf-8'))
enddef

export def Frame(message: dict<any>): string
  const body = Encode(extendnew(message, {jsonrpc: '2.0'}))
  return $'Content-Length: {strlen(body)}{HEADER_END}{body}'
enddef

export def Reset()
  unread = ''
enddef

# Hands over each message that `bytes` complete. More may arrive while one has a prompt open.
export def Receive(bytes: string, OnMessage: func(dict<any>))
  unread ..= bytes
  while stridx(unread, HEADER_END) >= 0
    const start = stridx(unread, HEADER_END) + strlen(HEADER_END)
    const length = strpart(unread, 0, start)->matchstr('Content-Length: \zs\d\+')->str2nr()
    if strlen(unread) < start + length
      return
    endif
    const body = strpart(unread, start, length)
    unread = strpart(unread, start + length)
    OnMessage(Decode(body))
  endwhile
enddef
