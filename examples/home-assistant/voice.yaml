blueprint:
  name: Torrent Steward voice
  description: >-
    Sends sentences about downloads, in English or Chinese, to the mqtt-bridge node and speaks its answer.
    Whatever follows "steward" or "管家" is sent as it is.
  domain: automation
  homeassistant:
    min_version: 2025.10.0
  input:
    sentences:
      name: Sentences
      description: >-
        These are tried before Home Assistant's own. A bare "pause {name}" or "delete {name}" is left out, since it
        would also take "pause the music" or "delete milk from my shopping list".
      selector:
        text:
          multiple: true
      default:
        # Only the text of {anything} is sent alone. Every other sentence is sent whole.
        - '[hey] steward {anything}'
        - 管家{anything}
        # Words that only a download box uses, anywhere in a sentence
        - '[{before}] (torrent|torrents|(my|our|share|overall|total) ratio|(over|above|under|below) ratio) [{after}]'
        - '[{before}] ratio [of|is] (over|above|under|below|at least) {after}'
        - '[{before}](分享率|做种|魔力值|上传量)[{after}]'
        # Questions
        - (what is|what's|whats|is anything) [still] downloading [now|right now]
        - how are (the|my) downloads [going|doing]
        - (is|has) {name} (ready|downloaded|finished downloading|done downloading) [yet]
        - (is anything|are any downloads|what is|what's) (stuck|stalled)
        - "[what is|what's] [the|my] [current] (download|upload|transfer) (speed|rate) [now|right now]"
        - how fast (is|are) (it|we|{name}) (downloading|uploading) [now|right now]
        - how fast are (the|my) downloads [going]
        - how (long|much longer|much time) [is left] (on|for) (the {name} download|(the|my) downloads)
        - how long (until|till) {name} (is downloaded|finishes downloading|is done downloading)
        - when will {name} (be downloaded|finish downloading|be done downloading)
        - when will [all] (the|my) downloads (finish|be done|be finished)
        - (what|[has|did] anything) (finished|finish) [downloading] (today|yesterday|this week)
        - what did (I|we) download (today|yesterday|this week)
        - (what is|what's|what are|which is|list|show [me]) (the|my) {rank} download[s]
        - (list|show [me]) [all] [the|my] [{kind}] downloads [{bound}]
        - (which|what|how many) [of my] [{kind}] downloads [are {state}|do I have|have I got|{bound}]
        - (what is|what's|how many are) [still] (seeding|downloading|stalled)
        - (what is|what's) the ratio (of|on) the {name} download
        - how big is the {name} download
        - how much have (I|we) uploaded [(on|at|to) {site}]
        - (how many bonus points do I have|what are my bonus points) [(on|at) {site}]
        - why (is|isn't) {name} (stalled|[not] downloading)
        - why (is {name} download|are (the|my) downloads) (stuck|not moving|[so] slow)
        - why (did|didn't) [the|my] (feed[s]|rss [feed]) (skip|miss|ignore|grab|download|pick up) {item}
        - how much [free|disk] space [is|is there|do I have|do we have] [left|free]
        - (when will|how long (until|till|before)) (the|my) (disk|[hard] drive) (be full|is full|fill[s] up)
        - (when will|how long (until|till|before)) (I|we) run out of (disk|storage) [space]
        - (what|what's|what is|[is [there]] anything) (waits for|waiting (for|on)|need[s]) [my] approval
        - '[any] pending approvals'
        - is turtle mode [still] (on|off)
        - (what is|what's|is there) (the|a) (download|upload) limit
        # Orders
        - '[please] (pause|resume) (everything|downloading|[all] [the|my] downloads)'
        - '[please|can you|could you] (pause|resume|stop) (downloading|seeding) {name}'
        - '[please|can you|could you] (pause|unpause|resume|stop|delete|remove|keep|protect) {name} download [please]'
        - '[please|can you|could you] (pause|stop) ({name} download|everything|downloading) for {time}'
        - '[please|can you|could you] (pause|unpause|resume) everything (except|but|apart from) {name}'
        - '[please|can you|could you] (pause|unpause|resume|stop|restart|delete|remove) [all] [the|my] [{kind}] downloads [{bound}]'
        - '[please|can you|could you] (pause|resume|stop|delete|remove) [all] the (stuck|stalled|seeding|errored) ones [{bound}]'
        - "[please|can you|could you] (pause|resume|stop|delete|remove) (everything|anything|whatever|what) [is|that is|that's] (seeding|stalled) [{bound}]"
        - '[please|can you|could you] (pause|resume|stop|delete|remove) {which} (seeded for {seeded}|(over|under|bigger than) {number} (gigs|gigabytes|GB)) [{bound}]'
        - '[please|can you|could you] (delete|remove) {name} ((and|with|including) [its|the|their] (files|data)|files too|(but|and) keep the files)'
        - '[please|can you|could you] [turn|switch] (turtle mode (on|off)|(on|off) turtle mode) [for {time}]'
        - '[please|can you|could you] (enable|disable|start|stop|go into|switch to) turtle mode [for {time}]'
        - '[please|can you|could you] (limit|cap|throttle) [the|my] (download|upload)[s] [speed] (to|at) {rate}'
        - '[please|can you|could you] set the (download|upload) (limit|speed) to {rate}'
        - '[please|can you|could you] ((remove|lift) [all] the (speed|download|upload) (limit|cap)[s]|take [all] the [speed] limits off)'
        - '[please|can you|could you] (check|refresh|update) [the|my] (feeds|rss [feed[s]])'
        # What follows an answer. The built-in agent closes the microphone, so a reply is a sentence of its own.
        - (yes|no) [please|thanks]
        - '[yes] go ahead'
        - (both|all|neither|none) of them
        - (both|neither)
        - the (first|second|third|last) one
        - (keep this one|undo that)
        # Questions in Chinese
        - '[现在](正在|在)下[载](什么|啥)'
        - 下载(进度|情况)[怎么样]
        - '{name}下[载](好|完)了(吗|没|没有)'
        - (有没有|有)[什么][下载|任务]卡住[了|的][下载|任务][吗]
        - '[现在|目前][的](下载|上传)速度[是|有](多少|多快|怎么样)'
        - '[{name}](还要多久|还得多久|什么时候|啥时候)[才][能]下[载](完|好)'
        - (今天|昨天|这周|这个星期)[都]下[载](完|好)了[些](什么|啥|哪些)
        - '{rank}的(种子|下载任务)(是哪个|是哪些|是哪几个|有哪些)'
        - '[有](哪些|几个|多少[个])[种子|任务](在下载|卡住了|没下完)'
        - '[一共|现在|我]有(多少[个]|几个)(种子|下载任务)'
        - '{which}(种子|下载任务)有(哪些|几个|多少[个])'
        - '{name}(这个|那个)种子[有]多大'
        - '[{name}](为什么|为啥|怎么)(下不动|不下载|没速度)[了]'
        - (下载|{name}的下载)(为什么|为啥|怎么)(不动|卡住|这么慢)[了]
        - (订阅|RSS)(为什么|为啥|怎么)(跳过|漏掉|没下[载]|没抓)[了]{item}
        - (为什么|为啥)订阅(跳过|漏掉|没下[载]|没抓)[了]{item}
        - '[硬盘]还(剩|有)多少空间'
        - (硬盘|磁盘)((什么时候|啥时候|多久)[会]满|还能(撑|用)(几天|多久))
        - (有什么|有没有)[需要|要|等着|等|待][我](批准|审批)的[吗]
        - (乌龟|龟速)模式(开着|开了|关了)吗
        # Orders in Chinese
        - '[请|帮我](暂停|继续|恢复)(所有|全部)[的][下载|任务|种子|下载任务]'
        - '[请|帮我](暂停|继续|恢复)下载[{name}]'
        - '[请|帮我]暂停(所有|全部)[的](下载|种子){time}'
        - 全部(暂停|继续)
        - '[请|帮我](暂停|继续|恢复){which}(种子|下载任务)'
        - '[请|帮我](暂停|继续|恢复|保留|删除|删掉){name}(的下载|这个种子|那个种子)'
        # 种子 also means seeds, so 删除{which}种子 would take 删除购物清单里的种子.
        - '[请|帮我](删除|删掉)(下载{name}|[所有]{which}的下载任务)'
        - '[请|帮我](暂停|继续|恢复|删除|删掉)[所有](卡住|已暂停|报错|出错|下完|没下完)的[种子]'
        - '[请|帮我]把({which}(种子|下载任务)|{name}(的下载|这个种子|那个种子))[都|全部][给我](暂停[掉]|停掉|恢复|继续|删除|删掉|删了)[吧]'
        - '[请|帮我]把({which}(种子|下载任务)|{name}的下载)[都]暂停{time}'
        - '[[请|帮我]把](卡住|没下完)的[种子][都|全部](暂停[掉]|停掉|恢复|删除|删掉|删了)[吧]'
        - '[请|帮我]把{name}连[同]文件[一起|一块儿](删除|删掉|删了)[吧]'
        - '[请|帮我](删除|删掉){name}(和|连同|包括)[它的]文件'
        - 除了{name}[其他|别的|其他的](都|全部)(暂停|继续下载)
        - '[请|帮我](打开|开启|开|切换到|关闭|关掉|退出)(乌龟|龟速)模式[{time}]'
        - '[请|帮我]开{count}(小时|分钟)[的](乌龟|龟速)模式'
        - '[请|帮我][把](乌龟|龟速)模式(打开|关闭|关掉|关了)[吧]'
        - '[请|帮我][把](下载|上传)[速度](限速[到]|限制(在|到|为)|限到){rate}'
        - '[请|帮我]((取消|解除)[下载|上传]限速|把[下载|上传]限速[都](取消|解除|关掉)[了][吧])'
        - '[请|帮我](刷新|检查|刷)[一下](订阅[源]|RSS)'
        # Replies in Chinese
        - (是|是的|对|对的|好|好的|确认|不是|不对|不要|不用)
        - ([两个]都要|都不是|都不要)
        - (第(一|二|三)|最后一)个
        - (这个留着|撤销[刚才的操作])
    bridge:
      name: Bridge
      description: The hub's "Pending approvals" sensor. While it is unavailable, the speaker says so at once.
      selector:
        entity:
          filter:
            integration: mqtt
      default: sensor.steward_pending_approvals
    base:
      name: Base topic
      selector:
        text:
      default: steward
    client:
      name: Client name
      description: With an ACL on the broker, this is Home Assistant's login there.
      selector:
        text:
      default: homeassistant
    timeout:
      name: Wait for an answer
      description: Keep it longer than the bridge's "Answer within".
      selector:
        number:
          min: 1
          max: 120
          unit_of_measurement: s
      default: 20

# A run that is dropped, fails or sets no response makes Home Assistant say "Done".
mode: parallel
max: 100

triggers:
  - trigger: conversation
    command: !input sentences

variables:
  bridge: !input bridge
  base: !input base
  client: !input client
  # Two automations that take one sentence give it one id, so the bridge runs it once.
  request: 'ha-{{ trigger.user_input.context.id }}-{{ trigger.sentence | md5 }}'
  chinese: "{{ trigger.sentence is search('[一-鿿]') }}"

actions:
  - if: "{{ not has_value(bridge) }}"
    then:
      - set_conversation_response: >-
          {{ '现在联系不上下载管家，什么都没有做。' if chinese
             else 'I cannot reach the download steward, so nothing happened.' }}
      - stop: The bridge is offline
  - action: mqtt.publish
    continue_on_error: true
    data:
      topic: "{{ base }}/request/{{ client }}/say"
      payload: >-
        {{ {
          'id': request,
          'text': trigger.slots.get('anything') or trigger.sentence,
          'speaker': trigger.device_id or trigger.user_input.context.user_id or ''
        } | to_json }}
  # This subscribes only now. The bridge retains its answer for a moment, so a quick one is not missed.
  - wait_for_trigger:
      - trigger: mqtt
        topic: "{{ base }}/response/{{ client }}/{{ request }}"
    timeout: !input timeout
    continue_on_error: true
  - set_conversation_response: >-
      {% set reply = wait.trigger.get('payload_json') if wait is defined and wait.trigger else none %}
      {{ reply.summary if reply is mapping and reply.get('summary')
         else '下载管家没有及时回答，不知道有没有办成。' if chinese
         else 'The download steward did not answer in time, so I do not know whether that worked.' }}
