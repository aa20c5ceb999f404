// The names that solutions commonly use, which the editor offers beside the file's own words.

const JAVASCRIPT = `Array BigInt Infinity Map Math MAX_SAFE_INTEGER MIN_SAFE_INTEGER MaxPriorityQueue MinPriorityQueue Number
  Object PriorityQueue Queue Set String charCodeAt console delete dequeue enqueue entries every fill filter floor forEach from
  fromCharCode includes indexOf isEmpty join keys length map parseInt push reduce reverse shift size slice some sort splice split
  startsWith substring toLowerCase toString trunc unshift values`;

const NAMES: Record<string, string> = {
  python: `Counter OrderedDict accumulate append appendleft bisect_left bisect_right bit_count cache combinations defaultdict deque
    discard endswith extend heapify heappop heappush heappushpop heapq inf insort isalnum isalpha isdigit items join keys lower
    lru_cache most_common nlargest nsmallest pairwise permutations popleft product reduce remove reverse setdefault sort split
    startswith strip values`,
  java: `ArrayDeque ArrayList Arrays Character Collections Comparator Deque HashMap HashSet Integer LinkedHashMap LinkedList List Long
    MAX_VALUE MIN_VALUE Map Math PriorityQueue Queue Set String StringBuilder System TreeMap TreeSet append asList boolean break
    charAt compare comparingInt computeIfAbsent contains containsKey continue double else entrySet equals false fill final
    getOrDefault isEmpty keySet length long merge null offer peek poll pollFirst pollLast println private public push remove return
    size sort static substring toCharArray toString true valueOf values while`,
  cpp: `INT_MAX INT_MIN LLONG_MAX accumulate auto back begin bool break const contains continue count deque double else emplace
    emplace_back empty erase false find first front function greater insert iota long lower_bound make_pair max_element min_element
    multiset nullptr pair pop_back pop_front priority_queue push push_back push_front queue return reverse second size sort stack
    string substr swap to_string true tuple unordered_map unordered_set upper_bound vector while`,
  rust: `BTreeMap BTreeSet BinaryHeap HashMap HashSet None Option RefCell Reverse Self Some String VecDeque as_bytes as_mut as_ref borrow
    borrow_mut break bytes chars clone collect collections contains contains_key continue copied else entry enumerate false filter
    fold insert into_iter is_empty is_none is_some iter iter_mut last loop match or_default or_insert partition_point pop_back
    pop_front println push push_back push_front remove return sort_by_key sort_unstable swap take to_string true unwrap unwrap_or
    usize while windows with_capacity`,
  go: `Atoi Builder Contains Fields Ints Itoa Join MaxInt MinInt Println Push Reverse Search Slice Sort SortFunc Split WriteByte append
    bool byte copy delete float64 heap int64 make math rune slices sort strconv string strings`,
  javascript: JAVASCRIPT,
  typescript: `${JAVASCRIPT} Record boolean number string`,
};

export function commonNames(language: string): string[] {
  return NAMES[language]?.split(/\s+/) ?? [];
}
