/* Pyodide exports libffi, so cffi's backend needs only these declarations of its Wasm ABI. */
#pragma once
#include <stddef.h>

typedef unsigned long ffi_arg;
typedef enum { FFI_DEFAULT_ABI = 2 } ffi_abi;
typedef enum { FFI_OK = 0 } ffi_status;
#define FFI_TYPE_STRUCT 13

typedef struct ffi_type {
  size_t size;
  unsigned short alignment, type;
  struct ffi_type **elements;
} ffi_type;

typedef struct {
  ffi_abi abi;
  unsigned nargs;
  ffi_type **arg_types, *rtype;
  unsigned bytes, flags, nfixedargs;
} ffi_cif;

typedef void (*ffi_handler)(ffi_cif *, void *, void **, void *);

typedef struct {
  void *trampoline;
  ffi_cif *cif;
  ffi_handler fun;
  void *user_data;
} ffi_closure;

extern ffi_type ffi_type_void, ffi_type_pointer, ffi_type_float, ffi_type_double,
    ffi_type_longdouble, ffi_type_uint8, ffi_type_sint8, ffi_type_uint16, ffi_type_sint16,
    ffi_type_uint32, ffi_type_sint32, ffi_type_uint64, ffi_type_sint64;

ffi_status ffi_prep_cif(ffi_cif *, ffi_abi, unsigned, ffi_type *, ffi_type **);
ffi_status ffi_prep_cif_var(ffi_cif *, ffi_abi, unsigned, unsigned, ffi_type *, ffi_type **);
void ffi_call(ffi_cif *, void (*)(void), void *, void **);
void *ffi_closure_alloc(size_t, void **);
void ffi_closure_free(void *);
ffi_status ffi_prep_closure(ffi_closure *, ffi_cif *, ffi_handler, void *);
ffi_status ffi_prep_closure_loc(ffi_closure *, ffi_cif *, ffi_handler, void *, void *);
